packages: []

allowBuilds:
  esbuild: false

updateNotifier: false
