import io.modelcontextprotocol.json.*;
import io.modelcontextprotocol.server.*;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.transport.*;
import io.modelcontextprotocol.spec.McpSchema.*;
import java.util.*;
import java.util.function.BiFunction;

/** The tools of ../README.md, on the session API of the Java SDK. Usage: Server stdio|http PORT */
public class Server {
  static final McpJsonMapper JSON = ServiceLoader.load(McpJsonMapperSupplier.class).findFirst().get().get();
  static McpSyncServer app;

  static CallToolResult text(String text) {
    return CallToolResult.builder().addTextContent(text).build();
  }

  static Tool.Builder tool(String name, String inputSchema) {
    return Tool.builder().name(name).inputSchema(JSON, inputSchema);
  }

  static SyncToolSpecification define(
      Tool.Builder tool, BiFunction<McpSyncServerExchange, CallToolRequest, CallToolResult> run) {
    return SyncToolSpecification.builder().tool(tool.build()).callHandler(run).build();
  }

  static List<SyncToolSpecification> tools() {
    var readOnly = new ToolAnnotations(null, true, null, null, null, null);
    return List.of(
        define(
            tool("echo", Common.schemaWith("text", "string")).annotations(readOnly),
            (exchange, request) -> text("echo:" + request.arguments().get("text"))),
        define(tool("fail", Common.NO_INPUT), (exchange, request) -> {
          throw new IllegalStateException("库存不足");
        }),
        define(
            tool("lookup", Common.schemaWith("id", "integer")),
            (exchange, request) -> text("got " + request.arguments().get("id"))),
        define(
            tool("order", Common.NO_INPUT).outputSchema(JSON, Common.schemaWith("id", "integer")),
            (exchange, request) -> CallToolResult.builder().structuredContent(Map.of("id", Common.LONG_ID)).build()),
        define(tool("slow", Common.schemaWith("ms", "integer")), (exchange, request) -> {
          Common.work(request.arguments().get("ms"), progress ->
              exchange.progressNotification(new ProgressNotification(request.progressToken(), progress, null, null)));
          return text("done");
        }),
        define(tool("ask", Common.NO_INPUT), (exchange, request) -> {
          var question = ElicitRequest.builder().message("你是谁").requestedSchema(Common.NAME_FORM).build();
          return text("hello " + exchange.createElicitation(question).content().get("name"));
        }),
        define(tool("grow", Common.NO_INPUT), (exchange, request) -> {
          app.addTool(define(tool("grown", Common.NO_INPUT), (laterExchange, laterRequest) -> text("new")));
          return text("grew");
        }));
  }

  public static void main(String[] args) throws Exception {
    var capabilities = ServerCapabilities.builder().tools(true).build();
    if (args[0].equals("stdio")) {
      app = McpServer.sync(new StdioServerTransportProvider(JSON)).capabilities(capabilities).tools(tools()).build();
    } else {
      var transport = HttpServletStreamableServerTransportProvider.builder().build();
      app = McpServer.sync(transport).capabilities(capabilities).tools(tools()).build();
      Common.listen(args[1], transport);
    }
  }
}
