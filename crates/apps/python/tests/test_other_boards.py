"""Boxes, required and forbidden moves, and graphs."""

import pickle

import networkx as nx
import numpy as np
import pytest

import knights_tour as kt


def test_a_box_has_a_grid_for_each_layer():
    found = kt.solve((3, 4, 2), start=(0, 0, 1), closed=True)
    assert (found.layers, found.path[0], found.grid[1][0][0]) == (2, (0, 0, 1), 1)
    assert repr(found).startswith("<Tour of 3x4x2, closed")
    for walk in (found, found.grid, np.array(found.grid), found.path, str(found)):
        (verdict,) = kt.check(walk)
        assert (verdict["valid"], verdict["layers"]) == (True, 2)
    assert kt.count("3x4x2", by_start=True)[1][1][0] == 115680


@pytest.mark.parametrize("moves", ["c3-e4", ["c3-e4"], [("e4", "c3")], [((3, 2), (2, 4))]])
def test_a_move_is_a_text_or_a_pair(moves):
    with_it, without = kt.count(6, closed=True, require=moves), kt.count(6, closed=True, forbid=moves)
    assert 0 < with_it == 9862 - without
    assert not kt.check(kt.solve(6, require=moves), forbid=moves)[0]["valid"]


def test_a_graph_gives_its_own_vertices_back():
    grid = nx.grid_2d_graph(4, 4)
    found = kt.solve(graph=grid, start=(1, 1), closed=True, require=[((1, 1), (1, 2))])
    assert found.path[0] == (1, 1) and sorted(found.path) == sorted(grid) and nx.is_path(grid, found.path)
    assert pickle.loads(pickle.dumps(found)).path == found.path
    assert all(kt.check(walk, graph=grid, closed=True)[0]["valid"] for walk in (found, found.path))
    assert kt.count(grid, closed=True) == len(list(kt.tours(grid, closed=True))) == 6
    with pytest.raises(AttributeError, match="graph"):
        _ = found.grid


@pytest.mark.parametrize("form", [list, iter, np.array, nx.Graph, nx.MultiGraph])
def test_a_graph_is_its_edges(form):
    edges = [(3, 2), (1, 2), (1, 0)]
    assert kt.solve(graph=form(edges), end=0).path == [3, 2, 1, 0]
    assert kt.count(graph=form(edges), by_start=True) == {0: 1, 1: 0, 2: 0, 3: 1}


def test_a_graph_file(tmp_path):
    (tmp_path / "graph").write_text("p 3 2\ne 1 2\ne 2 3\n")
    assert kt.solve(graph=tmp_path / "graph", start=3).path == ["3", "2", "1"]


def test_a_vertex_without_an_edge_counts():
    graph = nx.cycle_graph(4)
    graph.add_node((7, 7))
    with pytest.raises(kt.NoTour) as no:
        kt.solve(graph)
    assert no.value.squares == [(7, 7)]


@pytest.mark.parametrize(
    ("graph", "error", "words"),
    [
        (nx.DiGraph([(1, 2)]), kt.BadInput, "undirected"),
        ([(1, "1")], kt.BadInput, "same name"),
        ([("a\nb", "c")], kt.BadInput, "cannot name a vertex"),
        ([], kt.BadInput, "no vertex"),
        ([(1, 2, 3)], TypeError, "a pair"),
        ({1: [2]}, TypeError, "list of edges"),
    ],
)
def test_mistakes_are_named(graph, error, words):
    with pytest.raises(error, match=words):
        kt.solve(graph=graph)


def test_the_classic_problems():
    found = kt.solve(6, uncrossed=True, closed=True)
    assert (len(found.path), found.closed, found.proved) == (12, True, True)
    assert sum(cell is None for row in found.grid for cell in row) == 24
    assert len(kt.solve(graph=nx.petersen_graph(), closed=True, longest=True).path) == 9
    assert (
        kt.count(6, closed=True, distinct=True) == len(list(kt.tours(6, closed=True, distinct=True))) == 1245
    )


def test_the_edges_of_a_networkx_graph_are_a_graph():
    assert kt.count(graph=nx.cycle_graph(5).edges, closed=True) == 1
    assert kt.count(graph=nx.MultiGraph(nx.cycle_graph(5)).edges, closed=True) == 1
    directed = nx.cycle_graph(5, nx.DiGraph)
    for edges in (directed.edges, directed.edges()):
        with pytest.raises(kt.BadInput, match="undirected"):
            kt.solve(graph=edges)


@pytest.mark.parametrize("size", [-1, 0, "-1", (-1, 5), (5, 2.5), "-5x5"])
def test_a_wrong_size_is_no_board(size):
    for function in (kt.solve, kt.count, kt.puzzle):
        with pytest.raises(kt.BadInput):
            function(size)


def test_a_record_walk_is_confirmed():
    (verdict,) = kt.check(kt.solve(6, uncrossed=True), uncrossed=True)
    assert (verdict["valid"], verdict["moves"]) == (True, 17)
