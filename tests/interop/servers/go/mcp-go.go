// The tools of ../README.md, on github.com/mark3labs/mcp-go.
package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

type request = mcp.CallToolRequest
type result = *mcp.CallToolResult

var app = server.NewMCPServer("interop", "1", server.WithToolCapabilities(true))
var httpOptions []server.StreamableHTTPOption

func text(parts ...any) (result, error) {
	return mcp.NewToolResultText(fmt.Sprint(parts...)), nil
}

func add(name string, run server.ToolHandlerFunc, options ...mcp.ToolOption) {
	app.AddTool(mcp.NewTool(name, options...), run)
}

func main() {
	add("echo", func(_ context.Context, req request) (result, error) {
		return text("echo:", req.GetString("text", ""))
	}, mcp.WithString("text", mcp.Required()))
	add("fail", func(context.Context, request) (result, error) { return nil, errors.New("库存不足") })
	add("lookup", mcp.NewTypedToolHandler(func(_ context.Context, _ request, in Order) (result, error) {
		return text("got ", in.ID)
	}), mcp.WithNumber("id"))
	add("slow", func(ctx context.Context, req request) (result, error) {
		work(ctx, req.GetInt("ms", 0), func(progress float64) {
			params := map[string]any{"progressToken": req.Params.Meta.ProgressToken, "progress": progress}
			app.SendNotificationToClient(ctx, "notifications/progress", params)
		})
		return text("done")
	}, mcp.WithNumber("ms"))
	add("grow", func(context.Context, request) (result, error) {
		add("grown", func(context.Context, request) (result, error) { return text("new") })
		return text("grew")
	})

	switch mode {
	case "stdio":
		server.ServeStdio(app)
	case "sse":
		listen(server.NewSSEServer(app))
	default:
		listen(server.NewStreamableHTTPServer(app, httpOptions...))
	}
}
