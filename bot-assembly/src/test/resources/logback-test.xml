<configuration>
  <!-- PF4J logs every step of loading a plugin. -->
  <root level="OFF"/>
</configuration>
