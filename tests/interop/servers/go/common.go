// What the Go servers share. Usage: server stdio|http|sse PORT
package main

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"os"
	"time"
)

const longID int64 = 1234567890123456789

var mode = os.Args[1]

var nameForm = map[string]any{
	"type":       "object",
	"properties": map[string]any{"name": map[string]any{"type": "string"}},
	"required":   []string{"name"},
}

type Order struct {
	ID int64 `json:"id"`
}

// Shapes has the Go types whose generated schemas are unusual.
type Shapes struct {
	Tags   []string       `json:"tags,omitempty"`
	Limit  *int32         `json:"limit,omitempty"`
	Labels map[string]int `json:"labels,omitempty"`
	Any    any            `json:"any,omitempty"`
	Orders []*Order       `json:"orders,omitempty"`
}

func record(event string) {
	journal, err := os.OpenFile(os.Getenv("JOURNAL"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		log.Fatal(err)
	}
	defer journal.Close()
	fmt.Fprintln(journal, event)
}

// work lasts ms, and reports its progress every 200 ms.
func work(ctx context.Context, ms int, report func(progress float64)) {
	record("started")
	for done := 200; done <= ms; done += 200 {
		select {
		case <-ctx.Done():
			record("cancelled")
			return
		case <-time.After(200 * time.Millisecond):
			report(float64(done))
		}
	}
}

func listen(handler http.Handler) {
	log.Fatal(http.ListenAndServe("127.0.0.1:"+os.Args[2], handler))
}
