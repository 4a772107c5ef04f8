# A workspace of its own, so that `npm start` and `npm test` never install the peers.
packages: []

allowBuilds:
  esbuild: false

minimumReleaseAgeExclude:
  - zod@4.7.4

updateNotifier: false
