<?xml version="1.0" encoding="UTF-8"?>
<!-- Without bindings, no stray click or key can move a window, hide it or take its focus. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <keyboard/>
  <mouse/>
</openbox_config>
