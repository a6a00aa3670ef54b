FROM python:3.12-slim
COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt \
        '/src[anthropic,deepseek,gemini,mcp,ollama,postgres]' \
    && rm -r /src \
    && useradd --create-home --uid 1000 scoopsie \
    && install -d -o scoopsie /data
USER scoopsie
WORKDIR /data
ENV XDG_CACHE_HOME=/data/cache
VOLUME /data
ENTRYPOINT ["scoopsie"]
CMD ["serve"]
