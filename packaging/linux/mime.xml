<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$record_type">
    <comment>Turncoat game</comment>
    <comment xml:lang="de">Turncoat-Partie</comment>
    <sub-class-of type="application/json"/>
    <icon name="turncoat"/>
    <glob pattern="*.$suffix"/>
  </mime-type>
</mime-info>
