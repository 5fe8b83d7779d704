package interop;

import java.nio.file.*;
import java.time.LocalDate;
import java.util.*;
import org.springframework.ai.tool.ToolCallbackProvider;
import org.springframework.ai.tool.annotation.Tool;
import org.springframework.ai.tool.method.MethodToolCallbackProvider;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.annotation.Bean;

/** The tools of ../README.md, on Spring AI's webmvc starter with its defaults. Usage: Server http|stateless|sse PORT */
@SpringBootApplication
public class Server {
  public record Order(long id) {}

  /** Order is used twice, so its schema goes into a $defs, which Spring AI 1.x puts inside the parameter. */
  public record Trip(Order out, Order back, LocalDate day, Map<String, Object> extra) {}

  public static class Tools {
    @Tool
    public String echo(String text) {
      return "echo:" + text;
    }

    @Tool
    public String fail() {
      throw new IllegalStateException("库存不足");
    }

    @Tool
    public String lookup(long id) {
      return "got " + id;
    }

    @Tool
    public Order order() {
      return new Order(1234567890123456789L);
    }

    @Tool
    public String shapes(Trip trip) {
      return trip.toString();
    }

    @Tool
    public String slow(int ms) throws Exception {
      var journal = Path.of(System.getenv("JOURNAL"));
      Files.writeString(journal, "started\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      Thread.sleep(ms);
      return "done";
    }
  }

  @Bean
  ToolCallbackProvider tools() {
    return MethodToolCallbackProvider.builder().toolObjects(new Tools()).build();
  }

  public static void main(String[] args) {
    var protocol = Map.of("http", "STREAMABLE", "stateless", "STATELESS", "sse", "SSE").get(args[0]);
    SpringApplication.run(
        Server.class,
        "--server.address=127.0.0.1",
        "--server.port=" + args[1],
        "--spring.ai.mcp.server.protocol=" + protocol);
  }
}
