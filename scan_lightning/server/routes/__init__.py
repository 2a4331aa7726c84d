"""The requests that the app's screens make. They are not a public interface."""
