appId: dev.switchpoint.editor
productName: Switchpoint
directories:
  output: release
# Everything is bundled, so there is nothing to rebuild and no node_modules to ship.
npmRebuild: false
files:
  - dist/main
  - dist/preload
  - dist/renderer
  - '!node_modules'
publish: null
linux:
  executableName: switchpoint
  category: Development
  target: dir
mac:
  category: public.app-category.developer-tools
  target: dir
win:
  target: dir
