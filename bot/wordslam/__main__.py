from wordslam.cli import main

raise SystemExit(main())
