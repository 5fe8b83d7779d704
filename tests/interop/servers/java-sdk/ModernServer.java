import io.modelcontextprotocol.json.*;
import io.modelcontextprotocol.modern.McpSchema.*;
import io.modelcontextprotocol.modern.server.*;
import io.modelcontextprotocol.modern.server.feature.*;
import io.modelcontextprotocol.modern.server.transport.*;
import java.util.*;
import java.util.concurrent.ConcurrentSkipListMap;

/** The tools of ../README.md, on the Java SDK's API for revision 2026-07-28. It speaks stdio. */
public class ModernServer {
  static final McpJsonMapper JSON = McpJsonDefaults.getMapper();
  static final Map<String, McpSyncTool> TOOLS = new ConcurrentSkipListMap<>();

  static CallToolOutcome text(String text) {
    return CallToolResult.builder().addContent(TextContent.builder(text).build()).build();
  }

  static McpSyncResponse<CallToolOutcome> reply(String text) {
    return McpSyncResponse.result(text(text));
  }

  static void add(String name, String inputSchema, McpSyncTool.Handler run) {
    TOOLS.put(name, McpSyncTool.of(Tool.builder(name, JSON, inputSchema).build(), run));
  }

  public static void main(String[] args) {
    var changes = new McpChangeFeed();
    add("echo", Common.schemaWith("text", "string"), (context, request) ->
        reply("echo:" + request.arguments().get("text")));
    add("fail", Common.NO_INPUT, (context, request) -> McpSyncResponse.result(
        CallToolResult.builder().isError(true).addContent(TextContent.builder("库存不足").build()).build()));
    add("order", Common.NO_INPUT, (context, request) -> McpSyncResponse.result(
        CallToolResult.builder().structuredContent(Map.of("id", Common.LONG_ID)).build()));
    add("slow", Common.schemaWith("ms", "integer"), (context, request) -> McpSyncResponse.streaming(notifier -> {
      Common.work(request.arguments().get("ms"), progress -> notifier.progress(progress, null, null));
      return text("done");
    }));
    add("ask_in_result", Common.NO_INPUT, (context, request) -> {
      if (request.inputResponses() != null) {
        var answer = JSON.convertValue(request.inputResponses().get("who"), Map.class);
        return reply("hello " + ((Map<?, ?>) answer.get("content")).get("name"));
      }
      var question = ElicitFormRequest.builder("你是谁", Common.NAME_FORM).build();
      return McpSyncResponse.result(InputRequiredResult.builder().elicit("who", question).build());
    });
    add("grow", Common.NO_INPUT, (context, request) -> {
      add("grown", Common.NO_INPUT, (laterContext, laterRequest) -> reply("new"));
      changes.broadcast(new ServerChange.ToolsListChanged());
      return reply("grew");
    });

    var repository = new McpSyncToolRepository() {
      public ToolsPage list(McpRequestContext context, String cursor) {
        return ToolsPage.of(TOOLS.values().stream().map(McpSyncTool::definition).toList());
      }

      public McpSyncTool find(McpRequestContext context, String name) {
        return TOOLS.get(name);
      }
    };
    var app = McpServer.builder()
        .serverInfo(Implementation.builder("interop", "1").build())
        .subscriptions(changes)
        .feature(ToolsFeature.ofSync(repository))
        .build();
    new StdioMcpTransport(app, JSON).start().block();
  }
}
