"""Graphs. The engine knows a vertex by its name, which is what `str` makes of it."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Mapping
from typing import Any

from ._errors import BadInput


def is_networkx(value: object) -> bool:
    return all(hasattr(value, name) for name in ("nodes", "edges", "is_directed"))


def _is_directed(graph: Any) -> bool:
    """Whether it is a directed networkx graph, or a view of the edges of one."""
    if is_networkx(graph):
        return bool(graph.is_directed())
    return re.fullmatch(r"(In|Out)(Multi)?Edge(Data)?View", type(graph).__name__) is not None


class Vertices:
    """The vertices of a call's graph, by name. One that came as text stands for itself."""

    def __init__(self) -> None:
        self._named: dict[str, Any] = {}

    def square(self, written: str | Iterable[int]) -> Any:
        """A square of the engine's JSON: a vertex, or else a tuple of coordinates."""
        return self._named.get(written, written) if isinstance(written, str) else tuple(written)

    def source(self, graph: Any) -> Any:
        """A graph as the engine reads it."""
        if isinstance(graph, (str, os.PathLike)):
            return graph
        if _is_directed(graph):
            raise BadInput("graph: it must be undirected. graph.to_undirected() drops the directions.")
        if isinstance(graph, Mapping) and callable(graph):
            # networkx's `G.edges` maps each edge to its attributes. Called, it gives the pairs.
            graph = list(graph())
        elif is_networkx(graph):
            # A loop names a vertex, which may have no edge.
            graph = [(node, node) for node in graph.nodes] + list(graph.edges())
        if isinstance(graph, Mapping) or not isinstance(graph, Iterable):
            raise TypeError(f"graph must be a list of edges or a networkx graph, not {type(graph).__name__}")
        edges = [[self._add(vertex) for vertex in _ends("graph", edge)] for edge in graph]
        if not edges:
            raise BadInput("graph: it has no vertex.")
        return json.dumps(edges)

    def _add(self, vertex: Any) -> str:
        if self._named.setdefault(str(vertex), vertex) != vertex:
            raise BadInput(f"graph: {self.square(str(vertex))!r} and {vertex!r} have the same name.")
        return str(vertex)


def _ends(keyword: str, edge: Any) -> list[Any]:
    ends = list(edge) if isinstance(edge, Iterable) and not isinstance(edge, str) else []
    if len(ends) != 2:
        raise TypeError(f"{keyword}: an edge is a pair of vertices, not {edge!r}")
    return ends


def moves(keyword: str, value: Any, is_graph: bool) -> list[str]:
    """Moves, each a text or a pair of squares, as the engine reads them."""

    def name(square: Any) -> str:
        return str(square) if is_graph or isinstance(square, str) else ",".join(map(str, square))

    def move(pair: Any) -> str:
        return pair if isinstance(pair, str) else " - ".join(map(name, _ends(keyword, pair)))

    return [value] if isinstance(value, str) else [move(pair) for pair in value]


def walk(value: Any) -> Any:
    """A list of vertices as the engine reads it."""
    is_list = isinstance(value, (list, tuple))
    return json.dumps({"path": [str(vertex) for vertex in value]}) if is_list else value
