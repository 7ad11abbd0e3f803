<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hardpoint.plugins</groupId>
    <artifactId>hardpoint-plugins</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>hardpoint-danger-models</artifactId>
  <description>Models of an enemy's gun, for wave surfing.</description>

  <properties>
    <plugin.dependencies>hardpoint-toolkit, hardpoint-surfing</plugin.dependencies>
  </properties>

  <dependencies>
    <dependency>
      <groupId>hardpoint.plugins</groupId>
      <artifactId>hardpoint-surfing</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
