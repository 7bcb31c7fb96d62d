<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
  <name>Turncoat</name>
  <summary>Two board games of intrigue, against bots or friends</summary>
  <summary xml:lang="de">Zwei Brettspiele voller Intrigen, gegen Bots oder Freunde</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>$authors</developer_name>
  $homepage
  <description>
    <p>
      Play Traitor and The High Court of Minsterpool against bots of three strengths, or with
      friends. A game that one of you hosts shows up for the others on the same network.
    </p>
    <p>Games are saved as you play, and can be replayed step by step from any seat.</p>
  </description>
  <launchable type="desktop-id">turncoat.desktop</launchable>
  <provides>
    <binary>turncoat</binary>
    <mediatype>$record_type</mediatype>
    <mediatype>x-scheme-handler/$scheme</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">640</display_length>
  </requires>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
