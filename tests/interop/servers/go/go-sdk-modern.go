// The tool that needs a go-sdk with revision 2026-07-28.
package main

import (
	"context"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func init() {
	add("ask_in_result", func(_ context.Context, req request, _ none) (result, error) {
		if answer, ok := req.Params.InputResponses["who"].(*mcp.ElicitResult); ok {
			return text("hello ", answer.Content["name"])
		}
		return &mcp.CallToolResult{InputRequests: mcp.InputRequestMap{"who": question}}, nil
	})
}
