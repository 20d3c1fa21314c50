// A point in the head's frame, in model units: x to the model's left, y up, z forward.
vec3 inHeadFrame(vec3 pos, vec3 headPos, vec3 right, vec3 up, vec3 forward, float scale) {
  return (pos - headPos) * mat3(right, up, forward) / scale;
}

bool isSkinTone(vec3 linearColor) {
  vec3 c = LinearToSrgb(linearColor);
  return c.r > 0.6 && c.r - c.g > 0.015 && c.r - c.g < 0.25 && c.g - c.b > -0.04 && c.g - c.b < 0.2;
}

// Many models have one material for all their skin, and PMD materials have no names. So skin on the head counts too.
bool isFace(uint materialClass, bool hasHead, vec3 onHead, vec3 color) {
  if (materialClass == PACK_FACE || materialClass == PACK_EYE) return true;
  bool isOnHead = hasHead && onHead.y > -0.45 && distance(onHead, vec3(0.0, 0.9, 0.3)) < 1.9;
  return isOnHead && (materialClass == PACK_SKIN || materialClass == PACK_BODY && isSkinTone(color));
}
