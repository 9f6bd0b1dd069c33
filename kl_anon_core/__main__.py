from kl_anon_core.cli import main

raise SystemExit(main())
