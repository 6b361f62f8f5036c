# docs/packaging.md says which of these targets have been run.
appId: dev.switchpoint.editor
productName: Switchpoint
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: app/resources
publish: null

# Everything is bundled, so there is nothing to rebuild and no node_modules to ship.
npmRebuild: false
files:
  - dist/engines
  - dist/main
  - dist/preload
  - dist/renderer
  - LICENSE
  - '!node_modules'
extraMetadata:
  # Ties the window to its launcher on Linux.
  desktopName: switchpoint.desktop
  # The deb target stops if there is none at all.
  homepage: ''

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  # Playwright starts the packaged app through the inspector.
  enableNodeCliInspectArguments: true
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # Setting fuses breaks Electron's own signature, and Apple silicon runs nothing unsigned.
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, deb]
  executableName: switchpoint
  syncDesktopName: true
  icon: app/resources/icons
  category: Development
  synopsis: Editor for NPC behavior trees and utility curves
  maintainer: The Switchpoint authors
  # The longest pattern wins, so other JSON files keep their type.
  fileAssociations:
    - ext: switchpoint.json
      mimeType: application/x-switchpoint-project+json
      description: Switchpoint project
appImage:
  # The default is --no-sandbox. The launcher adds that itself where the sandbox cannot start.
  executableArgs: []

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: app/resources/mac-icon.png
  category: public.app-category.developer-tools
  # macOS sees only the last extension, so this offers the app under Open With.
  fileAssociations:
    - ext: json
      name: JSON document
      rank: Alternate

win:
  target: nsis
  icon: app/resources/icons/512x512.png
nsis:
  # In place of fileAssociations, which would make the app the default for every JSON file.
  include: app/resources/open-with.nsh
