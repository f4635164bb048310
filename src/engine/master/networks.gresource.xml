<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/">
    <file>networks/casual.bin</file>
    <file>networks/english.bin</file>
    <file>networks/international.bin</file>
    <file>networks/italian.bin</file>
    <file>networks/russian.bin</file>
    <file>networks/spanish.bin</file>
  </gresource>
</gresources>
