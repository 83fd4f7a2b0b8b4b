from braziers.cli import main

raise SystemExit(main())
