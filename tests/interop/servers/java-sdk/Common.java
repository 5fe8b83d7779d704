import jakarta.servlet.http.HttpServlet;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.apache.catalina.startup.Tomcat;

/** What the servers on the Java SDK share. */
class Common {
  static final long LONG_ID = 1234567890123456789L;
  static final String NO_INPUT = "{\"type\":\"object\"}";
  static final Map<String, Object> NAME_FORM =
      Map.of("type", "object", "properties", Map.of("name", Map.of("type", "string")), "required", List.of("name"));

  static String schemaWith(String name, String type) {
    return "{\"type\":\"object\",\"properties\":{\"%s\":{\"type\":\"%s\"}}}".formatted(name, type);
  }

  static void record(String event) {
    try {
      var journal = Path.of(System.getenv("JOURNAL"));
      Files.writeString(journal, event + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Lasts ms, and reports its progress every 200 ms. */
  static void work(Object ms, DoubleConsumer report) {
    record("started");
    try {
      for (int done = 200; done <= ((Number) ms).intValue(); done += 200) {
        Thread.sleep(200);
        report.accept(done);
      }
    } catch (InterruptedException interrupted) {
      record("cancelled");
    }
  }

  static void listen(String port, HttpServlet servlet) throws Exception {
    var tomcat = new Tomcat();
    tomcat.setBaseDir(Files.createTempDirectory("tomcat").toString());
    tomcat.setPort(Integer.parseInt(port));
    tomcat.getConnector().setProperty("address", "127.0.0.1");
    tomcat.getConnector().setAsyncTimeout(0);
    var context = tomcat.addContext("", null);
    tomcat.addServlet("", "mcp", servlet).setAsyncSupported(true);
    context.addServletMappingDecoded("/*", "mcp");
    tomcat.start();
    tomcat.getServer().await();
  }
}
