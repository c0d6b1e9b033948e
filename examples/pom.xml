<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ackcheck</groupId>
    <artifactId>ackcheck-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <groupId>dev.ackcheck.examples</groupId>
  <artifactId>examples</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>aws-sdk-java</module>
    <module>connector-j</module>
    <module>grpc-java</module>
    <module>jdk-http-client</module>
    <module>jnats</module>
    <module>kafka-java</module>
    <module>lettuce</module>
    <module>rabbitmq-java</module>
    <module>resilience4j</module>
    <module>spring-jpa</module>
    <module>spring-kafka</module>
  </modules>
</project>
