class_name VillageCurtain
extends ColorRect
## Covers a change of place or day, then fades away.

var _fade: Tween


func lift(caption := "") -> void:
	$Caption.text = caption
	modulate.a = 1.0
	if _fade:
		_fade.kill()
	_fade = create_tween()
	_fade.tween_property(self, "modulate:a", 0.0, 0.45).set_delay(0.9 if caption else 0.05)
