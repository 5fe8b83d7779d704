// The tools of ../README.md, on github.com/modelcontextprotocol/go-sdk.
package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

type request = *mcp.CallToolRequest
type result = *mcp.CallToolResult
type none = struct{}

type echoInput struct {
	Text string `json:"text"`
}

type slowInput struct {
	Ms int `json:"ms"`
}

// Unset, it parses to zero, which sends no pings.
var keepAlive, _ = time.ParseDuration(os.Getenv("KEEP_ALIVE"))
var app = mcp.NewServer(&mcp.Implementation{Name: "interop", Version: "1"}, &mcp.ServerOptions{KeepAlive: keepAlive})
var question = &mcp.ElicitParams{Message: "你是谁", RequestedSchema: nameForm}

func text(parts ...any) (result, error) {
	return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: fmt.Sprint(parts...)}}}, nil
}

func add[In any](name string, run func(context.Context, request, In) (result, error)) {
	mcp.AddTool(app, &mcp.Tool{Name: name}, func(ctx context.Context, req request, in In) (result, any, error) {
		out, err := run(ctx, req, in)
		return out, nil, err
	})
}

func main() {
	add("echo", func(_ context.Context, _ request, in echoInput) (result, error) { return text("echo:", in.Text) })
	add("fail", func(context.Context, request, none) (result, error) { return nil, errors.New("库存不足") })
	add("lookup", func(_ context.Context, _ request, in Order) (result, error) { return text("got ", in.ID) })
	mcp.AddTool(app, &mcp.Tool{Name: "order"}, func(context.Context, request, none) (result, Order, error) {
		return nil, Order{longID}, nil
	})
	mcp.AddTool(app, &mcp.Tool{Name: "shapes"}, func(_ context.Context, _ request, in Shapes) (result, Shapes, error) {
		return nil, in, nil
	})
	add("slow", func(ctx context.Context, req request, in slowInput) (result, error) {
		work(ctx, in.Ms, func(progress float64) {
			token := req.Params.GetProgressToken()
			req.Session.NotifyProgress(ctx, &mcp.ProgressNotificationParams{ProgressToken: token, Progress: progress})
		})
		return text("done")
	})
	add("ask", func(ctx context.Context, req request, _ none) (result, error) {
		answer, err := req.Session.Elicit(ctx, question)
		if err != nil {
			return nil, err
		}
		return text("hello ", answer.Content["name"])
	})
	add("grow", func(context.Context, request, none) (result, error) {
		add("grown", func(context.Context, request, none) (result, error) { return text("new") })
		return text("grew")
	})

	if mode == "stdio" {
		app.Run(context.Background(), &mcp.StdioTransport{})
		return
	}
	getServer := func(*http.Request) *mcp.Server { return app }
	mux := http.NewServeMux()
	mux.Handle("/sse", mcp.NewSSEHandler(getServer, nil))
	mux.Handle("/mcp", mcp.NewStreamableHTTPHandler(getServer, nil))
	listen(mux)
}
