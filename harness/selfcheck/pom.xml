<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ackcheck</groupId>
    <artifactId>ackcheck-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>ackcheck-selfcheck</artifactId>
  <description>The broker contract and a pair of Java targets, for proving a provider from the distribution.</description>
</project>
