"""Examples from a chat model: the prompt that a user pastes into one, and the reply that they paste back."""
