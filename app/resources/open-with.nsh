# Windows sees only the last extension of *.switchpoint.json. This lists the app under "Open with"
# for JSON files, and does not write their default.

!define PROJECT_CLASS "Switchpoint.Project"
!define PROJECT_KEY "Software\Classes\${PROJECT_CLASS}"
!define JSON_HANDLERS_KEY "Software\Classes\.json\OpenWithProgids"

!macro announceAssociations
  # SHCNE_ASSOCCHANGED
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro customInstall
  WriteRegStr SHELL_CONTEXT "${PROJECT_KEY}" "" "Switchpoint project"
  WriteRegStr SHELL_CONTEXT "${PROJECT_KEY}\DefaultIcon" "" "$INSTDIR\${APP_EXECUTABLE_FILENAME},0"
  WriteRegStr SHELL_CONTEXT "${PROJECT_KEY}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHELL_CONTEXT "${JSON_HANDLERS_KEY}" "${PROJECT_CLASS}" ""
  !insertmacro announceAssociations
!macroend

!macro customUnInstall
  DeleteRegValue SHELL_CONTEXT "${JSON_HANDLERS_KEY}" "${PROJECT_CLASS}"
  DeleteRegKey SHELL_CONTEXT "${PROJECT_KEY}"
  !insertmacro announceAssociations
!macroend
