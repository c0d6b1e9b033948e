<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ackcheck</groupId>
    <artifactId>ackcheck-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>ackcheck-junit</artifactId>
  <name>Ackcheck for JUnit</name>
  <description>The one test dependency: the engine and its libraries, kept off the project's class path.</description>

  <!-- Only the marker reaches a user's build. The optional ones travel inside this jar. -->
  <dependencies>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-marker</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-engine</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-engine</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-testkit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <embedded>${project.build.outputDirectory}/dev/ackcheck/isolation</embedded>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- Or javac would try to load PlatformCheck before it has compiled it. -->
          <compilerArgs>
            <arg>--processor-path=none</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>embed-engine</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeGroupIds>org.junit.platform,org.opentest4j,org.apiguardian</excludeGroupIds>
              <excludeArtifactIds>ackcheck-marker</excludeArtifactIds>
              <prependGroupId>true</prependGroupId>
              <outputDirectory>${embedded}/lib</outputDirectory>
              <!-- Ackcheck's own jars change while their version stays. -->
              <overWriteReleases>true</overWriteReleases>
              <silent>true</silent>
              <outputFile>${embedded}/classpath</outputFile>
              <prefix>lib</prefix>
              <fileSeparator>/</fileSeparator>
              <pathSeparator>:</pathSeparator>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- Nearly all of it is jars. -->
            <compress>false</compress>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- As in a user's build. Two engines of one id would stop the launcher. -->
          <classpathDependencyExcludes>dev.ackcheck:ackcheck-engine</classpathDependencyExcludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
