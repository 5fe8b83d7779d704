"""The tools of ../README.md, on whichever of `mcp` and FastMCP is installed. Usage: server.py stdio|http|sse PORT"""

import asyncio
import enum
import hashlib
import os
import sys
from datetime import datetime
from importlib.metadata import version
from importlib.util import find_spec
from typing import Annotated, Literal, Optional, Union

from pydantic import BaseModel, Field

os.environ.update(FASTMCP_CHECK_FOR_UPDATES="off", FASTMCP_TELEMETRY_MODE="off", FASTMCP_SHOW_SERVER_BANNER="false")

IS_FASTMCP = find_spec("fastmcp") is not None
IS_MCP_2 = version("mcp").startswith("2.")

if IS_FASTMCP:
    from fastmcp import Context, FastMCP as Server
    from fastmcp.exceptions import ToolError
elif IS_MCP_2:
    from mcp.server.mcpserver import Context, Elicit, MCPServer as Server, Resolve
    from mcp.server.mcpserver.exceptions import ToolError
else:
    from mcp.server.fastmcp import Context, FastMCP as Server
    from mcp.server.fastmcp.exceptions import ToolError


class Colour(str, enum.Enum):
    red = "red"
    green = "绿"


class Leaf(BaseModel):
    name: str
    colour: Colour = Colour.red


class Node(Leaf):
    # FastMCP 2 cannot list a recursive model.
    children: list[Leaf if IS_FASTMCP and not IS_MCP_2 else "Node"] = []


class Cat(BaseModel):
    kind: Literal["cat"]
    lives: int


class Dog(BaseModel):
    kind: Literal["dog"]
    tricks: set[str]


class Report(BaseModel):
    city: str
    at: datetime
    mean: Optional[float] = None


class NameForm(BaseModel):
    name: str


class AgeForm(BaseModel):
    age: Optional[int] = None


def record(event):
    with open(os.environ["JOURNAL"], "a") as journal:
        print(event, file=journal)


def build(**options):
    app = Server("interop", **options)

    @app.tool()
    def echo(text: str) -> str:
        return f"echo:{text}"

    @app.tool()
    def fail() -> str:
        raise ToolError("库存不足")

    @app.tool()
    def lookup(id: int) -> str:
        return f"got {id}"

    @app.tool()
    def report(city: str) -> Report:
        return Report(city=city, at=datetime(2026, 1, 2, 3, 4, 5))

    @app.tool()
    def shapes(
        root: Node,
        pet: Annotated[Union[Cat, Dog], Field(discriminator="kind")],
        pair: tuple[int, str],
        limit: Optional[int] = None,
    ) -> str:
        return f"{root.children[0].colour.value} {pet.kind} {pair[1]} {limit}"

    @app.tool()
    async def slow(ms: int, ctx: Context) -> str:
        record("started")
        try:
            for done in range(200, ms + 1, 200):
                await asyncio.sleep(0.2)
                await ctx.report_progress(done, ms)
        except asyncio.CancelledError:
            record("cancelled")
            raise
        return "done"

    @app.tool()
    async def ask(ctx: Context) -> str:
        answer = await ctx.elicit("你是谁", NameForm)
        return f"hello {answer.data.name}"

    @app.tool()
    async def ask_optional(ctx: Context) -> str:
        answer = await ctx.elicit("How old?", AgeForm)
        return f"age {answer.data.age!r}"

    @app.tool()
    def token_digest(ctx: Context) -> str:
        return hashlib.sha256(ctx.request_context.request.headers["authorization"].encode()).hexdigest()

    @app.tool()
    async def grow(ctx: Context) -> str:
        @app.tool()
        def grown() -> str:
            return "new"

        if IS_FASTMCP and IS_MCP_2:
            from mcp_types import ToolListChangedNotification

            await ctx.send_notification(ToolListChangedNotification())
        else:
            if IS_MCP_2:
                await ctx.notify_tools_changed()
            await ctx.session.send_tool_list_changed()
        return "grew"

    if IS_MCP_2 and not IS_FASTMCP:

        def who() -> Elicit[NameForm]:
            return Elicit("你是谁", NameForm)

        @app.tool()
        def ask_in_result(form: Annotated[NameForm, Resolve(who)]) -> str:
            return f"hello {form.name}"

    if find_spec("fastmcp_tasks"):
        from fastmcp.utilities.tasks import TaskConfig
        from fastmcp_tasks import TasksExtension

        app.add_extension(TasksExtension())

        @app.tool(task=True)
        async def task_optional() -> str:
            return "done"

        @app.tool(task=TaskConfig(mode="required"))
        async def task_required(ms: int = 0) -> str:
            record("task started")
            try:
                await asyncio.sleep(ms / 1000)
            except asyncio.CancelledError:
                record("task cancelled")
                raise
            return "done"

    return app


def run(app, mode, port):
    transport = "streamable-http" if mode == "http" else mode
    address = {} if mode == "stdio" else {"host": "127.0.0.1", "port": int(port)}
    if IS_FASTMCP:
        app.run(transport, show_banner=False, **address)
    elif IS_MCP_2:
        app.run(transport, **address)
    else:
        for key, value in address.items():
            setattr(app.settings, key, value)
        app.run(transport)


if __name__ == "__main__":
    run(build(), *sys.argv[1:])
