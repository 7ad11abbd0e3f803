<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/hardpoint</directory>
      <outputDirectory/>
      <excludes>
        <exclude>hardpoint</exclude>
      </excludes>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>../hardpoint</source>
      <fileMode>0755</fileMode>
    </file>
  </files>
</assembly>
