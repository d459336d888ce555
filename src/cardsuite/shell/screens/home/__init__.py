"""The home screen: what people come for, each one click away."""
