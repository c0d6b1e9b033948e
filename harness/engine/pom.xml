<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ackcheck</groupId>
    <artifactId>ackcheck-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>ackcheck-engine</artifactId>
  <description>The JUnit Platform engine and its @Ackcheck marker.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-trial</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-rabbitmq</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-kafka</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
