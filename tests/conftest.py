import pytest


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """Logs may hold file names that are not UTF-8, which xdist cannot send between its processes."""
    report = yield
    report.sections = [(title, text.encode(errors="backslashreplace").decode()) for title, text in report.sections]
    return report
