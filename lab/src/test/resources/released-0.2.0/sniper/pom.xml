<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- Any hardpoint command writes this parent. In a fresh clone, run one before Maven or an IDE. -->
  <parent>
    <groupId>hardpoint</groupId>
    <artifactId>hardpoint-project</artifactId>
    <version>1</version>
    <relativePath>.hardpoint/pom.xml</relativePath>
  </parent>

  <groupId>sniper</groupId>
  <artifactId>sniper</artifactId>
  <version>1.0.0</version>

  <dependencies>
    <!-- A library added here in the default scope is shaded into the plugin, and from there into the robot. -->
  </dependencies>
</project>
