"""The schemas of the story's data files, under `data/story/`. See docs/writing-the-story.md."""
