// What mcp-go 0.32 lacks: sessions with state, generated schemas, structured results and questions.
package main

import (
	"context"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func greet(answer *mcp.ElicitationResult) (result, error) {
	return text("hello ", answer.Content.(map[string]any)["name"])
}

func init() {
	server.WithElicitation()(app)
	httpOptions = append(httpOptions, server.WithStateful(true))
	question := mcp.ElicitationParams{Message: "你是谁", RequestedSchema: nameForm}

	add("order", func(context.Context, request) (result, error) {
		return mcp.NewToolResultStructuredOnly(Order{longID}), nil
	}, mcp.WithOutputSchema[Order]())
	add("shapes", mcp.NewStructuredToolHandler(func(_ context.Context, _ request, in Shapes) (Shapes, error) {
		return in, nil
	}), mcp.WithInputSchema[Shapes](), mcp.WithOutputSchema[Shapes]())
	add("ask", func(ctx context.Context, _ request) (result, error) {
		answer, err := app.RequestElicitation(ctx, mcp.ElicitationRequest{Params: question})
		if err != nil {
			return nil, err
		}
		return greet(answer)
	})
	add("ask_in_result", func(_ context.Context, req request) (result, error) {
		if answer := server.ElicitationResponse(req.Params.InputResponses, "who"); answer != nil {
			return greet(answer)
		}
		return server.NewInputRequestBuilder("asked").Elicit("who", question).ToolResult(), nil
	})
}
