import json


def in_every_worker(script):
    """A script for the page that runs this one first in each worker that it starts."""
    return f"""{{
        const makeUrl = URL.createObjectURL;
        const first = {json.dumps(f"{{{script}}};")};
        URL.createObjectURL = blob => {{
            const isScript = blob.type === "text/javascript";
            const guarded = `if (!self.document) {{${{first}}}}`;
            return makeUrl(isScript ? new Blob([guarded, blob], {{type: blob.type}}) : blob);
        }};
    }}"""


def late_answers(milliseconds):
    """A script for the page that has Python answer each event as late as a busy machine may."""
    return f"""{{
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {{
            const send = () => post.call(this, message);
            if (!message?.startsWith?.('{{"type":"play"')) return send();
            scheduler.postTask(send, {{delay: {milliseconds}}});
        }};
    }}"""
