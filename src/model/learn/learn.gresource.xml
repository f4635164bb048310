<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/learn">
    <file>lessons/1-first-steps.xml</file>
    <file>lessons/2-finer-rules.xml</file>
    <file>lessons/3-playing-well.xml</file>
    <file>lessons/4-openings.xml</file>
    <file>lessons/5-quiet-ideas.xml</file>
    <file>lessons/6-endings.xml</file>
    <file>lessons/7-reference.xml</file>
    <file alias="rule-sets.xml">lessons/rule-sets.xml</file>
    <file>puzzles.pdn</file>
    <file>puzzles-brazilian.pdn</file>
    <file>puzzles-international.pdn</file>
    <file>puzzles-russian.pdn</file>
  </gresource>
</gresources>
