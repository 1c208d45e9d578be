{% macro attached(files) %}
{% for name, content in files.items() %}
<file name="{{ name }}" path="/" encoding="base64">{{ content }}</file>
{% endfor %}
{% endmacro %}
<question type="category"><category><text>$course$/{{ path | join("/") }}</text></category></question>
{% for question in questions %}
<question type="cloze">
<name><text>{{ question["title"] }} ({{ loop.index }})</text></name>
<questiontext format="html"><text>{{ question["text"] }}</text>
{{ attached(question["files"]) }}</questiontext>
<generalfeedback format="html"><text>{{ question["solution"] }}</text>
{{ attached(question["solution_files"]) }}</generalfeedback>
</question>
{% endfor %}
