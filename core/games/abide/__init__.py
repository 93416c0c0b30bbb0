"""ABIDE BY THE RULES, [INSERT INSULT HERE], by Marsie Vellan."""
