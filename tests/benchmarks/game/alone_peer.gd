extends "bench.gd"
## The peer's side of what needs a process to itself.


func start() -> Dictionary:
	require(add_peer(self).apply_deed(8) == 8, "a first deed")
	return await first_frame()


func memory() -> Dictionary:
	return await weigh(func(_index: int) -> void: add_peer(self, 50))


func memory_of_a_node() -> Dictionary:
	return await weigh(func(_index: int) -> void: add_child(Node.new()))


func memory_with_ids() -> Dictionary:
	return await memory()
