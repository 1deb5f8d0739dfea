; for_windows.py defines the values. The user's words are outside {app}, so they outlast upgrades and removal.

[Setup]
AppId=keyboard-app
AppName={#Name}
AppVersion={#Version}
AppPublisher={#Authors}
DefaultDirName={autopf}\{#Name}
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
PrivilegesRequiredOverridesAllowed=dialog
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
MinVersion=10.0.17763
SetupIconFile={#Icon}
UninstallDisplayIcon={app}\keyboard-app-window.exe
OutputBaseFilename=keyboard-app-{#Version}-windows-setup
Compression=lzma2/{#Level}
SolidCompression=yes
WizardStyle=modern

[InstallDelete]
; An older version's modules must not mix with the new ones.
Type: filesandordirs; Name: "{app}\_internal"

[Files]
Source: "{#Frozen}\keyboard-app\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion
Source: "{#Frozen}\Licences.txt"; DestDir: "{app}"; Flags: ignoreversion

[Icons]
Name: "{autoprograms}\{#Name}"; Filename: "{app}\keyboard-app-window.exe"
Name: "{autoprograms}\{#Name} (guest)"; Filename: "{app}\keyboard-app-window.exe"; Parameters: "--guest"

[Run]
Filename: "{app}\keyboard-app-window.exe"; Description: "{cm:LaunchProgram,{#Name}}"; Flags: nowait postinstall skipifsilent
