<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ackcheck</groupId>
    <artifactId>ackcheck-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>ackcheck-redis-store</artifactId>
  <name>Ackcheck redis store</name>
  <description>A Redis for each trial of a target that keeps keys there, and the tap in front of it.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-store-spi</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-runtime-resp</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
