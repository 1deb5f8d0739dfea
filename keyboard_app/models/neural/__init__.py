"""SmolLM2-135M: getting it, converting it for ONNX Runtime, and asking it for the next word."""
