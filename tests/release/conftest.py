from tests.core.conftest import kl_anon  # noqa: F401
