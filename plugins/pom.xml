<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>hardpoint</groupId>
    <artifactId>hardpoint</artifactId>
    <version>0.3.0</version>
  </parent>
  <groupId>hardpoint.plugins</groupId>
  <artifactId>hardpoint-plugins</artifactId>
  <description>One PF4J plugin JAR for each family of parts.</description>
  <packaging>pom</packaging>

  <!-- A new module needs its pom, a line here, and a runtime dependency in lab/pom.xml, which ships it. -->
  <modules>
    <module>toolkit</module>
    <module>basics</module>
    <module>guess-factor</module>
    <module>neural</module>
    <module>dodging</module>
    <module>nearest</module>
    <module>surfing</module>
    <module>danger-models</module>
    <module>ensemble</module>
    <module>shield</module>
    <module>power</module>
    <module>melee</module>
  </modules>

  <properties>
    <plugin.dependencies/>
  </properties>

  <dependencies>
    <dependency>
      <groupId>hardpoint</groupId>
      <artifactId>hardpoint-kernel</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.pf4j</groupId>
      <artifactId>pf4j</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>jakarta.inject</groupId>
      <artifactId>jakarta.inject-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>hardpoint</groupId>
      <artifactId>hardpoint-testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Plugin-Id>${project.artifactId}</Plugin-Id>
              <Plugin-Version>${project.version}</Plugin-Version>
              <Plugin-Dependencies>${plugin.dependencies}</Plugin-Dependencies>
              <Hardpoint-Api>1</Hardpoint-Api>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Every module but the toolkit itself has this folder, and uses the toolkit. -->
    <profile>
      <id>uses-toolkit</id>
      <activation>
        <file>
          <exists>src/main/java/hardpoint/plugins</exists>
        </file>
      </activation>
      <properties>
        <plugin.dependencies>hardpoint-toolkit</plugin.dependencies>
      </properties>
      <dependencies>
        <dependency>
          <groupId>hardpoint.plugins</groupId>
          <artifactId>hardpoint-toolkit</artifactId>
          <version>${project.version}</version>
          <scope>provided</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
