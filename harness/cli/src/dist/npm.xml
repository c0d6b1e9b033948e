<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>npm</id>
  <formats>
    <format>tgz</format>
  </formats>
  <baseDirectory>package</baseDirectory>
  <files>
    <file>
      <source>src/dist/package.json</source>
      <filtered>true</filtered>
    </file>
  </files>
  <componentDescriptors>
    <componentDescriptor>src/dist/program.xml</componentDescriptor>
  </componentDescriptors>
</assembly>
