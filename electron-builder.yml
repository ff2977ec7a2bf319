appId: app.sightline.tabletop
productName: Sightline
copyright: MIT licence
directories:
  output: dist
  buildResources: assets
icon: assets/icon.png

files:
  - out/**
  - LICENSE
  - docs/credits.md
  - "!**/.stamp"
  - "!**/*.map"
  # SQLite's C sources: the package also ships them compiled.
  - "!node_modules/better-sqlite3/{deps,src,binding.gyp}"
asarUnpack:
  - "**/*.node"
# better-sqlite3's Node-API binaries load in Electron as they are.
npmRebuild: false
publish: null

electronFuses:
  runAsNode: false
  enableCookieEncryption: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature that Apple silicon demands even of unsigned apps.
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, tar.gz]
  category: Game
  synopsis: A 3D tabletop for skirmish games
mac:
  target: dmg
  category: public.app-category.board-games
win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false
