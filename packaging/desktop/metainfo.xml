<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$REVERSE_DOMAIN_ID</id>
  <name>$NAME</name>
  <summary>$SUMMARY</summary>
  <description><p>$DESCRIPTION</p></description>
  <metadata_license>MIT</metadata_license>
  <project_license>$LICENCE</project_license>
  <developer_name>$AUTHORS</developer_name>
  <url type="homepage">$HOMEPAGE</url>
  <launchable type="desktop-id">$APP_ID.desktop</launchable>
  <provides><binary>$APP_ID</binary></provides>
  <content_rating type="oars-1.1"/>
  <releases><release version="$version" date="$date"/></releases>
</component>
