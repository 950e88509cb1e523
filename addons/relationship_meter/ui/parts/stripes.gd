@tool
extends RefCounted
## Slanted stripes over a shape, so that a bad standing shows without its colour.

const _COLOR := Color(1, 1, 1, 0.28)

static var _texture: CanvasTexture


static func draw(
	item: RID, triangles: PackedInt32Array, points: PackedVector2Array, spacing: float
) -> void:
	if triangles.is_empty():
		return
	if _texture == null:
		_texture = _make_texture()
	var slant := Transform2D(Vector2(1.0 / spacing, 0), Vector2(1.0 / spacing, 0), Vector2.ZERO)
	RenderingServer.canvas_item_add_triangle_array(
		item, triangles, points, [_COLOR], slant * points, [], [], _texture.get_rid()
	)


static func _make_texture() -> CanvasTexture:
	var image := Image.create_empty(20, 1, false, Image.FORMAT_RGBA8)
	image.fill(Color(1, 1, 1, 0))
	image.fill_rect(Rect2i(0, 0, 8, 1), Color.WHITE)
	var texture := CanvasTexture.new()
	texture.diffuse_texture = ImageTexture.create_from_image(image)
	texture.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR
	texture.texture_repeat = CanvasItem.TEXTURE_REPEAT_ENABLED
	return texture
