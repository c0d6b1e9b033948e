<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ackcheck</groupId>
    <artifactId>ackcheck-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>ackcheck-scenarios</artifactId>
  <name>Ackcheck scenarios</name>
  <description>One script per oracle, against a broker-neutral stage.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-runtime-spi</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.google.errorprone</groupId>
      <artifactId>error_prone_annotations</artifactId>
      <version>2.42.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Here the full suite works a JVM for long enough that the second compiler pays. -->
    <profile>
      <id>full</id>
      <activation>
        <property>
          <name>ackcheck.full</name>
        </property>
      </activation>
      <properties>
        <argLine>-XX:+UseSerialGC</argLine>
      </properties>
    </profile>
  </profiles>
</project>
